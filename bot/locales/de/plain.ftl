plain-screen = ⚠️ Bei uns ist etwas schiefgegangen, darum siehst du eine einfache Ansicht. Die Buttons funktionieren.
plain-over = ⚠️ Das hier ist vorbei, aber bei uns ist etwas schiefgegangen, und ich kann es nicht ganz zeigen.
plain-notice = ⚠️ Bei uns ist etwas schiefgegangen, und ich konnte eine Nachricht nicht zeigen. /hand und /tournaments zeigen den Stand.
