#pragma once

#include "CoreMinimal.h"

// [Epic: IHttpResponse, IHttpBase]
class IHttpResponse {
public:
    int32 GetResponseCode() const { return std::stoi(StandInHead.substr(9, 3)); }
    const TArray<uint8>& GetContent() const { return StandInBody; }
    FString GetContentAsString() const {
        return UTF8_TO_TCHAR(std::string(StandInBody.begin(), StandInBody.end()).c_str());
    }
    FString GetHeader(const FString& Name) const {
        const std::string Key = "\r\n" + StandInToUtf8(*Name) + ": ";
        if (StandInHead.find(Key) == std::string::npos)
            return {};
        const std::size_t From = StandInHead.find(Key) + Key.size();
        return StandInHead.substr(From, StandInHead.find('\r', From) - From).c_str();
    }

    std::string StandInHead;
    TArray<uint8> StandInBody;
};
