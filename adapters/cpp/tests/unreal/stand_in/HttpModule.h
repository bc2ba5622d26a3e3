#pragma once

#include "Interfaces/IHttpRequest.h"

// The engine's gives a TSharedRef. [in use]
struct FHttpModule {
    static FHttpModule& Get() { static FHttpModule Module; return Module; }
    TSharedPtr<IHttpRequest> CreateRequest() { return MakeShared<IHttpRequest>(); }
};
