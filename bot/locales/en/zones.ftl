zone-title = 🌍 <b>Time zone</b>
zone-prompt = Which city keeps the same time as you? If yours isn't here, pick a region below.
zone-region-prompt = Pick your city, or the nearest one with your time.
zone-region-europe = Europe
zone-region-asia = Asia
zone-region-america = Americas
zone-region-africa = Africa
zone-region-oceania = Oceania
zone-region-other = Elsewhere
answer-zone-page = Page { $page } of { $pages }.
answer-zone = The time zone is set: { $zone }.
refusal-admins-choose-zone = Only an admin can choose this chat's time zone.
# The zones that are offered first to those who read this language.
zone-likeliest =
    America/Los_Angeles America/Denver America/Chicago America/New_York Europe/London Europe/Berlin Europe/Kyiv
    Europe/Moscow Asia/Dubai Asia/Kolkata Asia/Singapore Australia/Sydney
