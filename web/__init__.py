"""The page: `views` say what it shows, `browser` shows it, `site` puts its files together."""
