"""Mien Server Voice, on the stand-in, against a real `mien serve`."""

from adapters.python.tests.remote.serving import TOKEN, serving


def test_unity_speaks_markup_from_mien_serve_and_logs_each_refusal(play):
    with serving(token=TOKEN) as server:
        seen = play("Server", server.url, TOKEN, "<nod/>Café & more?", "<wav/>x", "Ma.", has_errors=True)
        refused = play("Server", f"127.0.0.1:{server.port}/", "wrong", "Ma.", has_errors=True)
    assert [name for name in seen["heard"] if name.startswith("speech")] == ["speechStart", "speechEnd"] * 2
    assert seen["heard"].count("actWord") == 4 and "gestureStroke" in seen["heard"]
    assert seen["widest"] > 0.3 and seen["samples"] > 11_000 and seen["released"]
    (error,) = seen["errors"]
    assert server.url in error and 'did you mean "wave"' in error
    assert "needs the server's token" in refused["errors"][0] and refused["heard"] == []
