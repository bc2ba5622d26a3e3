#pragma once

#include "CoreMinimal.h"

// Called on the mixer's threads, at the mixer's rate. [Epic: ISourceBufferListener; the fields: in use]
class ISourceBufferListener {
public:
    struct FOnNewBufferParams {
        const float* AudioData = nullptr;
        int32 SourceId = INDEX_NONE, NumSamples = 0, NumChannels = 0, SampleRate = 0;
    };
    virtual ~ISourceBufferListener() = default;
    virtual void OnNewBuffer(const FOnNewBufferParams&) = 0;
    virtual void OnSourceReleased(const int32) = 0;
};
using FSharedISourceBufferListenerPtr = TSharedPtr<ISourceBufferListener>;

// It reads only a plain header of 44 bytes. [in use]
class FWaveModInfo {
public:
    bool ReadWaveInfo(const uint8* Data, int32 Size) {
        if (Size < 44 || std::string(Data, Data + 4) != "RIFF" || std::string(Data + 36, Data + 40) != "data")
            return false;
        pChannels = reinterpret_cast<const uint16*>(Data + 22);
        pSamplesPerSec = reinterpret_cast<const uint32*>(Data + 24);
        pAvgBytesPerSec = reinterpret_cast<const uint32*>(Data + 28);
        pBitsPerSample = reinterpret_cast<const uint16*>(Data + 34);
        SampleDataStart = Data + 44;
        SampleDataSize = static_cast<uint32>(Size - 44);
        return true;
    }

    const uint32 *pSamplesPerSec = nullptr, *pAvgBytesPerSec = nullptr;
    const uint16 *pChannels = nullptr, *pBitsPerSample = nullptr;
    const uint8* SampleDataStart = nullptr;
    uint32 SampleDataSize = 0;
};
