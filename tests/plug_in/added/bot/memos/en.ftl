command-memo = Hear it again in a minute
memo-taken = Noted.
memo = 📝 { $text }
refusal-memo-empty = Write the memo after the command.
