#pragma once

#include "CoreMinimal.h"
#include "Factories/Factory.h"
#include "MienClipFactory.generated.h"

/** Imports a .clip file. */
UCLASS()
class UMienClipFactory : public UFactory
{
	GENERATED_BODY()

public:
	UMienClipFactory();

	virtual UObject* FactoryCreateFile(UClass* InClass, UObject* InParent, FName InName, EObjectFlags Flags,
		const FString& Filename, const TCHAR* Parms, FFeedbackContext* Warn, bool& bOutOperationCanceled) override;
};
