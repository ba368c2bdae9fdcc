"""Names that must stay whole, and names that must not."""

import unicodedata

REAL = [
    "Nguyễn Thị Ánh",
    unicodedata.normalize("NFD", "Nguyễn Thị"),
    "น้ำผึ้ง ที่รัก",
    "श्रीकृष्ण ज़ैंदी",
    "مُحَمَّد",
    "علی\u200cرضا",
    "שִּׁ֫יר",
    "བསྒྲུབས",
    "မြွှေး",
    "👩🏽\u200d💻 👨\u200d👩\u200d👧 ❤\ufe0f\u200d🔥",
    "Ann 1\ufe0f\u20e3 🇻🇳",
    "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
]
PLAIN_FORMS = {
    "\x1b[2JAnn\x07\x9b": "[2JAnn",
    "Ann\u202e\u200fvsc": "Annvsc",
    "A" + "\u0301" * 63: "A\u0301",
    "A" + "\u0301\u200d\x00" * 2: "A\u0301\u200d\u200d",
    "A" + "".join(map(chr, range(0x300, 0x33F))): "A\u0300\u0301\u0302\u0303",
    "\u0301Ann\ud83d": "Ann",
    "\x1b": "Incognito",
}
