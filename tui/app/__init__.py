"""The app: its shell, the router from requests to screens, its questions, and quitting."""
