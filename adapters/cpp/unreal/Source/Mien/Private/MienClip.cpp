#include "MienClip.h"

#include <functional>

#include "MienConvert.h"
#include "mien/clips/clip.hpp"

std::shared_ptr<const mien::Clip> UMienClip::Read(UMienClip* Asset)
{
	if (!Asset)
		return nullptr;
	const std::string Text = MienConvert::ToCore(Asset->Contents);
	const std::size_t Hash = std::hash<std::string>()(Text);
	if (!Asset->Shared || Asset->ReadFrom != Hash)
		Asset->Shared = mien::Clip::read(Text);
	Asset->ReadFrom = Hash;
	return Asset->Shared;
}
