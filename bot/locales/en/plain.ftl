plain-screen = ⚠️ Something went wrong on our side, so this is a plain view. Its buttons work.
plain-over = ⚠️ This is over, but something went wrong on our side and I can't show it in full.
plain-notice = ⚠️ Something went wrong on our side, and I couldn't show a message. /hand and /tournaments show how things stand.
