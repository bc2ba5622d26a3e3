#include "MienClipFactory.h"

#include "MienClip.h"
#include "MienConvert.h"
#include "Misc/FeedbackContext.h"
#include "Misc/FileHelper.h"
#include "mien/clips/clip.hpp"

UMienClipFactory::UMienClipFactory()
{
	SupportedClass = UMienClip::StaticClass();
	bEditorImport = true;
	Formats.Add(TEXT("clip;Mien clip"));
}

UObject* UMienClipFactory::FactoryCreateFile(UClass* InClass, UObject* InParent, FName InName, EObjectFlags Flags,
	const FString& Filename, const TCHAR*, FFeedbackContext* Warn, bool&)
{
	FString Contents;
	const bool bRead = FFileHelper::LoadFileToString(Contents, *Filename);
	const std::string Problem =
		bRead ? mien::Clip::read(MienConvert::ToCore(Contents))->problem() : "it cannot be read";
	if (!Problem.empty())
	{
		Warn->Logf(ELogVerbosity::Error, TEXT("%s: %s"), *Filename, *MienConvert::FromCore(Problem));
		return nullptr;
	}
	UMienClip* Asset = NewObject<UMienClip>(InParent, InClass, InName, Flags);
	Asset->Contents = Contents;
	return Asset;
}
