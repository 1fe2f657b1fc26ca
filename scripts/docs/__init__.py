"""Makes the reference, the translators' templates and the screenshots."""
