from conformance_tests.compare import differences
from conformance_tests.script import read_log, step
from mien import Profile


def test_a_flat_profile_is_applied_or_refused_alike_on_every_target(targets):
    profile = Profile({"extends": "nervous", "expressions": {"frightened": {"cheekPuff": 0.7}, "süß": {"jawOpen": 1}}})
    texts = (profile.to_json(), '{"settings": {"idle.amount": 0, "amount": 1}}')
    results = targets.play(
        "".join(step("json", texts=[text]) for text in texts) + step("frame", [1]) + step("snapshot")
    )
    assert differences(results) == []
    assert "süß" in read_log(results["python"].log, "snapshot")[0].texts[0]
    assert results["python"].log.count("was refused") == 1
