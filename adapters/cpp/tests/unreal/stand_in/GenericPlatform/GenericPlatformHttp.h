#pragma once

#include "CoreMinimal.h"

// [Epic: FGenericPlatformHttp; UrlEncode: in use]
struct FGenericPlatformHttp {
    static FString UrlEncode(const FString& Text) {
        std::string Encoded;
        for (const char Byte : StandInToUtf8(*Text))
            Encoded += {'%', "0123456789ABCDEF"[static_cast<uint8>(Byte) >> 4], "0123456789ABCDEF"[Byte & 15]};
        return Encoded.c_str();
    }
};
