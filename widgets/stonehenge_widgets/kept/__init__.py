"""The one owner of what a browser keeps. Screens reach it as `page.browser.kept`."""
