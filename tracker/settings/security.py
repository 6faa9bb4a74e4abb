# "no-referrer" would break the CSRF check.
SECURE_REFERRER_POLICY = "same-origin"
