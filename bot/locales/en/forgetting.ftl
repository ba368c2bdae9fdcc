former-player = a former player
forget-question =
    <b>{ $name }, shall I forget you?</b>
    I will erase your name, settings, ratings and record in every chat, and you will leave your games and tournaments. Other players keep their results.

    This can't be undone.
forget-confirm = Yes, forget me
forget-cancel = Cancel
forget-under-way = Erasing…
forget-done = Done: your name and record are erased. If you use the bot again, you start afresh.
forget-cancelled = Nothing was erased.
refusal-forget-not-yours = This question is for someone else. To erase your own data, send /forgetme.
refusal-forget-expired = This question is out of date, and nothing was erased. Send /forgetme again.
refusal-forget-too-late = You have already confirmed, and your data is being erased.
refusal-forget-erased = Your data has already been erased.
refusal-forget-cancelled = You cancelled this, and nothing was erased. To erase your data, send /forgetme again.
