"""The web table: both games in the browser. It needs the extra `web`."""
