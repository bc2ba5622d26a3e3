// A game module that links to the plugin. It plays a script, a step to a line, and prints what it sees.
#include <fstream>
#include <iomanip>
#include <iostream>

#include "mixer.hpp"
#include "world.hpp"

#include "Animation/MorphTarget.h"
#include "Camera/PlayerCameraManager.h"
#include "Components/AudioComponent.h"
#include "Engine/World.h"
#include "Factories/Factory.h"
#include "GameFramework/MovementComponent.h"
#include "HAL/IConsoleManager.h"
#include "Kismet/GameplayStatics.h"
#include "MienClip.h"
#include "MienComponent.h"
#include "MienSelfTest.h"
#include "MienServerVoice.h"
#include "MienUtterance.h"
#include "MienWalkComponent.h"
#include "Misc/FeedbackContext.h"
#include "Sound/SoundWaveProcedural.h"
#include "mien/mien.hpp"

UFactory* StandInMakeFactory();
UFactory* StandInMakeClipFactory();

class FPuff : public mien::Controller {
    void tick(mien::Stage&) override {}
    void apply(const mien::Stage&, mien::Mixer& Layers) const override {
        Layers.set_channel(mien::Channel::CheekPuff, 0.75);
    }
};

static std::ifstream Script;
static FWorld World;
static UMienComponent* Mien;
static UMesh* Mesh;
static AActor Target;
static UWorld Level;
static FMixer Mixer;
static bool bIsRacing = false;
static float SoundLength = 4;

static double Number() { double Value; Script >> Value; return Value; }
static FString Text() { std::string Value; Script >> std::quoted(Value); return UTF8_TO_TCHAR(Value.c_str()); }
static FVector Vector() { return {Number(), Number(), Number()}; }
static FQuat Quat() { return {Number(), Number(), Number(), Number()}; }
static FTransform Transform() { return {Quat(), Vector(), Vector()}; }
static FClip& Clip() { return static_cast<UGraph*>(Mesh->StandInInstance)->Clip; }
static void Print(const char* Kind, double Value) { std::cout << Kind << ' ' << Value << '\n'; }
static void Print(EMienStatus Status) { Print("status", static_cast<int>(Status)); }

template <class T>
static T* AddComponent(FName Name = {}) {
    T* Component = new T;
    Component->StandInOuter = &World.Actor;
    Component->StandInName = Name;
    Component->RegisterComponent();
    return Component;
}

static void Print(const char* Kind, const FString& Name, const FTransform& Placed) {
    const FVector P = Placed.GetTranslation();
    const FQuat Q = Placed.GetRotation();
    std::cout << Kind;
    for (const double Value : {P.X, P.Y, P.Z, Q.X, Q.Y, Q.Z, Q.W})
        std::cout << ' ' << Value;
    std::cout << ' ' << TCHAR_TO_UTF8(*Name) << '\n';
}

/// The evaluated pose in the world, as the renderer would take it.
static void Show() {
    std::cout << "frame\n";
    Print("bone", "(actor)", World.Actor.StandInWorld);
    const FCompactPose& Pose = Mesh->Output.Pose;
    TArray<FTransform> Placed;
    for (const FCompactPoseBoneIndex Bone : Pose.ForEachBoneIndex()) {
        const int32 Parent = Pose.GetParentBoneIndex(Bone).GetInt();
        Placed.Add(Pose[Bone] * (Parent < 0 ? Mesh->GetComponentTransform() : Placed[Parent]));
        const int32 MeshBone = Pose.GetBoneContainer().MakeMeshPoseIndex(Bone).GetInt();
        Print("bone", Mesh->StandInAsset->GetRefSkeleton().GetBoneName(MeshBone).ToString(), Placed[Bone.GetInt()]);
    }
    for (const auto& [Name, Value] : Mesh->Output.Curve.StandInValues)
        std::cout << "curve " << Value << ' ' << TCHAR_TO_UTF8(*Name.ToString()) << '\n';
}

static void Play(int Frames) {
    // Game code uses the character while the workers do. With a movement component, that would hide a late tick.
    const auto Meddle = [] {
        if (!World.Actor.FindComponentByClass<UMovementComponent>())
            Mien->WithCharacter([](mien::Character& Character) { Character.pose(); });
    };
    const auto Tick = [&] { World.Tick(1.0f / 32.0f, Meddle); };

    // Unless they race, the mixer finishes before the tick, so that Python can be given the same pieces.
    for (int Frame = 0; Frame < Frames; Frame++) {
        if (Level.StandInDevice)
            Mixer.Render(Mien->Voice, 1.0 / 32.0, [&] { if (bIsRacing) Tick(); });
        if (!bIsRacing)
            Tick();
    }
}

static USoundWave* Sound() {
    auto* Wave = new USoundWave;
    Wave->StandInName = "Hello";
    Wave->Duration = SoundLength;
    return Wave;
}

static UMienUtterance* Import() {
    FFeedbackContext Log;
    bool bCancelled = false;
    UFactory* Factory = StandInMakeFactory();
    auto* Line = static_cast<UMienUtterance*>(Factory->FactoryCreateFile(
        Factory->SupportedClass, nullptr, "Line", RF_NoFlags, Text(), nullptr, &Log, bCancelled));
    if (Line) {
        Log.Log(Line->Text);
        Line->Sound = Sound();
    }
    return Line;
}

static UMienClip* ImportClip() {
    FFeedbackContext Log;
    bool bCancelled = false;
    UFactory* Factory = StandInMakeClipFactory();
    return static_cast<UMienClip*>(Factory->FactoryCreateFile(
        Factory->SupportedClass, nullptr, "Clip", RF_NoFlags, Text(), nullptr, &Log, bCancelled));
}

static const std::map<std::string, void (*)()> Steps = {
    // The scene
    {"actor", [] { World.Actor.StandInWorld = Transform(); }},
    {"mesh", [] {
        World.Meshes.push_back(Mesh = AddComponent<UMesh>(*Text()));
        Mesh->StandInRelative = {FRotator{0, -90, 0}.Quaternion(), {0, 0, -90}};
    }},
    {"bone", [] {
        FReferenceSkeleton& Skeleton = Mesh->StandInAsset->StandInSkeleton;
        Skeleton.StandInNames.Add(*Text());
        Skeleton.StandInParents.Add(static_cast<int32>(Number()));
        Skeleton.StandInPose.Add(Transform());
    }},
    {"morph", [] {
        auto* Morph = new UMorphTarget;
        Morph->StandInName = *Text();
        Mesh->StandInAsset->StandInMorphTargets.Add(Morph);
    }},
    {"strip", [] {
        std::vector<FName> Names(static_cast<std::size_t>(Number()));
        std::generate(Names.begin(), Names.end(), [] { return FName(*Text()); });
        Mesh->SetLevelOfDetail(Names);
    }},
    {"select", [] { Mesh = World.Meshes.at(static_cast<std::size_t>(Number())); }},
    {"follow", [] { Mesh->LeaderPoseComponent = World.Meshes[0]; }},
    {"graph", [] { (Mesh->StandInInstance = new UGraph)->StandInOuter = Mesh; }},
    {"turn", [] {
        const int32 Bone = Mesh->StandInAsset->GetRefSkeleton().FindBoneIndex(*Text());
        Clip().Turns[Bone] = Quat();
    }},
    {"curve", [] { Clip().Curves.push_back({*Text(), static_cast<float>(Number())}); }},
    {"terrain", [] {
        Target.SetActorLocationAndRotation(Vector(), {});
        Mien->bTraceGround = true;
        Mien->Others.Add(&Target);
    }},
    {"cull", [] { Mesh->bIsCulled = Number() != 0; }},
    {"movement", [] {
        auto* Movement = AddComponent<UMovementComponent>();
        Movement->PrimaryComponentTick.bCanEverTick = true;
        Movement->StandInStep = Vector();
    }},
    {"camera", [] {
        (UGameplayStatics::StandInCamera = new APlayerCameraManager)->SetActorLocationAndRotation(Vector(), {});
    }},
    {"played", [] {
        const auto& Listener = Mien->Voice->OnAudioPlaybackPercentNative.StandInListener;
        Listener(Mien->Voice, static_cast<USoundWave*>(Mien->Voice->StandInSound), static_cast<float>(Number() / 4));
    }},
    {"stale_report", [] {
        USoundWave Earlier;
        Earlier.Duration = 60;
        Mien->Voice->OnAudioPlaybackPercentNative.StandInListener(Mien->Voice, &Earlier, 0.5f);
    }},
    {"mixer", [] {
        Level.StandInDevice = &Mixer;
        Mixer.StandInRate = static_cast<float>(Mixer.Microphone.StandInRate = static_cast<int32>(Number()));
        Mixer.Channels = Mixer.Microphone.StandInChannels = static_cast<int32>(Number());
    }},
    {"samples", [] { Mixer.Load(TCHAR_TO_UTF8(*Text())); }},
    {"layered", [] { Mixer.bIsLayered = true; }},
    {"race", [] { bIsRacing = true; }},
    {"hitch", [] { Mixer.Render(Mien->Voice, Number(), [] {}); }},
    {"length", [] { SoundLength = static_cast<float>(Number()); }},
    {"loop", [] { Mien->Voice->StandInSound->bStandInLoops = true; }},
    {"procedural", [] { static_cast<USoundWave*>(Mien->Voice->StandInSound)->bProcedural = true; }},
    {"own_voice", [] { (Mien->Voice = AddComponent<UAudioComponent>("Radio"))->SetSound(Sound()); }},
    {"play_voice", [] { Mien->Voice->Play(); }},
    {"stop_voice", [] { Mien->Voice->Stop(); }},
    {"end_play", [] { Mien->EndPlay(EEndPlayReason::Destroyed); }},
    {"play", [] { Play(static_cast<int>(Number())); }},

    // The details panel
    {"mien", [] {
        Mien = AddComponent<UMienComponent>();
        Mien->Seed = 7;
        Mien->OnWalkArrival.StandInListener = [](int32 Value) { Print("arrival", Value); };
        Mien->OnWalkInterruption.StandInListener = [](int32 Value) { Print("interruption", Value); };
        Mien->OnSpeechEnd.StandInListener = [](int32 Value) { Print("spoken", Value); };
    }},
    {"begin", [] { Mien->BeginPlay(); }},
    {"switch_off", [] { Mien->bStandInActive = Mien->PrimaryComponentTick.bCanEverTick = false; }},
    {"speed", [] { Mien->WalkSettings.Speed = Number(); }},
    {"separate_speed", [] { AddComponent<UMienWalkComponent>()->Speed = Number(); }},
    {"rig_map", [] { Mien->RigMap = Text(); }},
    {"target", [] { (Mien->GazeTarget = &Target)->SetActorLocationAndRotation(Vector(), {}); }},
    {"destroy_target", [] { Target.bStandInDestroyed = true; }},
    {"look_at_player", [] { Mien->bLookAtPlayer = true; }},
    {"opening_mark", [] { (Mien->OpeningMark = new AActor)->SetActorLocationAndRotation(Vector(), {}); }},
    {"opening_line", [] { Mien->OpeningLine = Import(); }},

    // Blueprint nodes, and C++
    {"look_at", [] { Print(Mien->GazeLookAt(Vector())); }},
    {"walk_to", [] { Print(Mien->WalkTo(Vector())); }},
    {"walk_through", [] { Print(Mien->WalkFollow({Vector(), Vector()})); }},
    {"play_clip", [] {
        UMienClip* Clip = ImportClip();
        Print(Mien->ClipsAdd("clip", Clip));
        Print(Mien->ClipsPlay("clip"));
        std::printf("shared %d\n", Clip && UMienClip::Read(Clip).use_count() > 2);
    }},
    {"profile", [] { Print(Mien->ApplyProfile(Text())); }},
    {"express", [] { Print(Mien->FaceExpress(Text())); }},
    {"say", [] { Print(Mien->SpeechSay({{Text(), 0.0, 1.0}, {Text(), 1.0, 2.0}}, EMienAlphabet::Ipa)); }},
    {"speak", [] { Print(Mien->Speak(Import())); }},
    {"speak_next", [] { Print(Mien->SpeakNext(Import())); }},
    {"speak_text", [] { const FString Words = Text(); Print(Mien->SpeakText(Sound(), Words)); }},
    {"speak_sound", [] { Print(Mien->SpeakSound(Sound())); }},
    {"listen_to", [] { Print(Mien->ListenTo(Mien->Voice)); }},
    {"microphone", [] { Print(Mien->ListenToMicrophone(&Mixer.Microphone)); }},
    {"queue", [] { Print(Mien->SpeechQueue({{"a", 0.0, 1.0}})); }},
    {"pause", [] { Mien->SpeechPause(); }},
    {"resume", [] { Mien->SpeechResume(); }},
    {"seek", [] { Mien->SpeechSeek(Number()); }},
    {"stop", [] { Mien->SpeechStop(); }},
    {"cpp_pause", [] { Mien->WithCharacter([](mien::Character& Character) { Character.speech.pause(); }); }},
    {"cpp_resume", [] { Mien->WithCharacter([](mien::Character& Character) { Character.speech.resume(); }); }},
    {"cpp_seek", [] { Mien->WithCharacter([](mien::Character& Character) { Character.speech.seek(Number()); }); }},
    {"cpp_stop", [] { Mien->WithCharacter([](mien::Character& Character) { Character.speech.stop(); }); }},
    {"cpp_replace", [] { Mien->WithCharacter([](mien::Character& Character) { Character = mien::Character(1); }); }},
    {"stop_speaking", [] { Mien->StopSpeaking(); }},
    {"add_controller", [] {
        Mien->WithCharacter([](mien::Character& Character) {
            Character.add("puff", mien::Layer::Expression, std::make_shared<FPuff>());
        });
    }},
    {"record", [] { Mien->StartRecording(); }},
    {"save_recording", [] { std::ofstream(TCHAR_TO_UTF8(*Text())) << TCHAR_TO_UTF8(*Mien->StopRecording()); }},
    {"save_snapshot", [] {
        std::ofstream File(TCHAR_TO_UTF8(*Text()));
        Mien->WithCharacter([&File](mien::Character& Character) { File << Character.snapshot(); });
    }},
    {"self_test", [] {
        FString Report;
        Print("passes", UMienSelfTest::RunMienSelfTest(Report));
        FOutputDevice().Log(Report);
        FAutoConsoleCommandWithOutputDevice::StandInType("Mien.SelfTest");
    }},

    // Speech from a server
    {"server", [] {
        auto* Server = AddComponent<UMienServerVoice>();
        Server->Address = Text();
        Server->Token = Text();
        Server->Voice = TEXT("espeak:en-us");
    }},
    {"ask", [] { World.Actor.FindComponentByClass<UMienServerVoice>()->Say(Text()); }},
    {"ask_next", [] { World.Actor.FindComponentByClass<UMienServerVoice>()->SayNext(Text()); }},
    {"queued", [] {
        const auto* Wave = static_cast<USoundWaveProcedural*>(Mien->Voice->StandInSound);
        Print("queued", Wave->StandInBytes / (2.0 * Wave->NumChannels * Wave->StandInRate));
        Print("duration", Wave->Duration);
    }},

    // What is seen
    {"show", Show},
    {"allocations", [] { Print("allocations", Allocations.exchange(0)); }},
    {"looking", [] { Print("looking", Mien->GazeIsLooking()); }},
    {"position", [] { Print("position", Mien->SpeechPosition()); }},
    {"audible", [] { Print("audible", Mien->Voice->IsPlaying()); }},
    {"heard", [] { Print("heard", Mien->Voice->StandInSeconds); }},
    {"morphs", [] { Print("morphs", Mesh->Output.Curve.StandInMorphs); }},
    {"taps", [] {
        const auto& All = Mixer.Microphone.StandInDelegates;
        const auto Capturing = std::count_if(All.begin(), All.end(), [](const auto& Each) { return !!Each; });
        Print("taps", static_cast<double>(Capturing + (Mien->Voice && Mien->Voice->StandInNext)));
    }},
    {"unknown_phones", [] {
        for (const FString& Symbol : Mien->SpeechUnknownPhones())
            FOutputDevice().Log(Symbol);
    }},
};

int main(int, char** Arguments) {
    Script.open(Arguments[1]);
    std::cout.precision(17);
    World.Actor.StandInName = "Anna";
    World.Actor.StandInOuter = &Level;
    for (std::string Step; Script >> Step;)
        Steps.at(Step)();
}
