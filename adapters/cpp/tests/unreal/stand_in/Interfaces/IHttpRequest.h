#pragma once

#include <arpa/inet.h>
#include <unistd.h>

#include "Interfaces/IHttpResponse.h"

// [in use]
namespace EHttpRequestStatus {
enum Type { NotStarted, Processing, Failed, Succeeded };
inline bool IsFinished(const Type Value) { return Value != NotStarted && Value != Processing; }
}
using FHttpResponsePtr = TSharedPtr<IHttpResponse>;

// It asks a port of 127.0.0.1, and has its answer before ProcessRequest returns.
// [Epic: IHttpRequest::SetURL, SetTimeout, GetStatus, GetResponse, CancelRequest; the rest: in use]
class IHttpRequest {
public:
    void SetVerb(const FString& Given) { Verb = StandInToUtf8(*Given); }
    void SetURL(const FString& Given) { Url = StandInToUtf8(*Given); }
    void SetHeader(const FString& Name, const FString& Value) {
        Headers += StandInToUtf8(*Name) + ": " + StandInToUtf8(*Value) + "\r\n";
    }
    void SetContentAsString(const FString& Given) { Body = StandInToUtf8(*Given); }
    void SetTimeout(float) {}
    void CancelRequest() {}
    EHttpRequestStatus::Type GetStatus() const {
        return Response ? EHttpRequestStatus::Succeeded : EHttpRequestStatus::Failed;
    }
    const FHttpResponsePtr GetResponse() const { return Response; }

    bool ProcessRequest() {
        const std::string Start = "http://127.0.0.1:";
        if (!Url.starts_with(Start))
            return false;
        const std::string Answer = Exchange(std::stoi(Url.substr(Start.size())),
            Verb + " " + Url.substr(Url.find('/', Start.size())) + " HTTP/1.0\r\nHost: 127.0.0.1\r\n" + Headers
                + "Content-Length: " + std::to_string(Body.size()) + "\r\n\r\n" + Body);
        if (const std::size_t Gap = Answer.find("\r\n\r\n"); Gap != std::string::npos) {
            Response = MakeShared<IHttpResponse>();
            Response->StandInHead = Answer.substr(0, Gap + 2);
            for (const char Byte : Answer.substr(Gap + 4))
                Response->StandInBody.Add(static_cast<uint8>(Byte));
        }
        return true;
    }

private:
    std::string Verb, Url, Headers, Body;
    FHttpResponsePtr Response;

    static std::string Exchange(int Port, const std::string& Question) {
        const sockaddr_in Server{AF_INET, htons(static_cast<uint16>(Port)), {htonl(INADDR_LOOPBACK)}, {}};
        const int Socket = socket(AF_INET, SOCK_STREAM, 0);
        std::string Answer;
        char Piece[4096];
        if (connect(Socket, reinterpret_cast<const sockaddr*>(&Server), sizeof Server) == 0
            && write(Socket, Question.data(), Question.size()) > 0)
            for (ssize_t Count; (Count = read(Socket, Piece, sizeof Piece)) > 0;)
                Answer.append(Piece, static_cast<std::size_t>(Count));
        close(Socket);
        return Answer;
    }
};
