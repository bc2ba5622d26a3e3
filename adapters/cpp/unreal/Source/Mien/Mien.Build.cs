using System;
using System.IO;
using UnrealBuildTool;

public class Mien : ModuleRules
{
	public Mien(ReadOnlyTargetRules Target) : base(Target)
	{
		PublicDependencyModuleNames.AddRange(new[] { "Core", "CoreUObject", "Engine" });
		PrivateDependencyModuleNames.AddRange(new[] { "AudioMixer", "HTTP" });

		// The core lies outside the module, which compiles it as the one file MienCore.cpp.
		string Core = Path.Combine(ModuleDirectory, "..", "ThirdParty", "MienCore");
		PublicIncludePaths.Add(Path.Combine(Core, "include"));
		PrivateIncludePaths.Add(Core);
		PublicDefinitions.Add("MIEN_CLASS_API=MIEN_API");

		// Fast floating point changes the last bits, and a shared precompiled header may have been built with it.
		// The setting is found by name because older engines may lack it. They rely on the core's own pragmas.
		PCHUsage = PCHUsageMode.NoPCHs;
		var Property = GetType().GetProperty("FPSemantics");
		var Field = GetType().GetField("FPSemantics");
		Property?.SetValue(this, Enum.Parse(Property.PropertyType, "Precise"));
		Field?.SetValue(this, Enum.Parse(Field.FieldType, "Precise"));
	}
}
