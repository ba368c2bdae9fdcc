from bot.actions.performer import RateLimit


def test_a_person_over_their_rate_is_warned_once_and_others_are_not_held_up():
    limit = RateLimit(30)
    assert [limit.judge(1, 0) for _ in range(13)] == ["allow"] * 10 + ["warn", "ignore", "ignore"]
    assert (limit.judge(2, 0), limit.judge(1, 2)) == ("allow", "allow")
