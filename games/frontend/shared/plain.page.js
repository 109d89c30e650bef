// The script of a page that needs nothing but every-page.js.
