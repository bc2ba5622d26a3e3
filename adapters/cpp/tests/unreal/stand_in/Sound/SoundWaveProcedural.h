#pragma once

#include "Sound/SoundWave.h"

// [Epic: USoundWaveProcedural::QueueAudio; SetSampleRate and NumChannels, which it inherits: in use]
class USoundWaveProcedural : public USoundWave {
    STAND_IN_CLASS(USoundWaveProcedural, USoundWave)

    USoundWaveProcedural() { bProcedural = true; }
    void SetSampleRate(uint32 Rate) { StandInRate = Rate; }
    void QueueAudio(const uint8*, const int32 Size) { StandInBytes += Size; }
    int32 NumChannels = 0;

    uint32 StandInRate = 0;
    int32 StandInBytes = 0;
};
