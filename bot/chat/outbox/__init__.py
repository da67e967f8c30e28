"""All that a chat is yet to get, from noting it to clearing it: revisions, pace and retries."""
