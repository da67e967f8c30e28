"""The gettext catalogues, one `LANGUAGE.po` each. English is the source."""
