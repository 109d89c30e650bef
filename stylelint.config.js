// Holds the CSS to package.json's browsers, and to layouts that work from right to left.

// Four values whose second and fourth differ.
const LOPSIDED = /^[^\s(]+\s+([^\s(]+)\s+[^\s(]+\s+(?!\1$)\S+$/;
// A browser that lacks one of these is none the worse.
const HARMLESS = [
  "properties.-webkit-tap-highlight-color",
  "properties.-webkit-touch-callout",
  "properties.color-scheme.only_dark",
  "properties.color-scheme.only_light",
  "properties.forced-color-adjust",
  "properties.scrollbar-width",
  "properties.text-size-adjust",
  "properties.text-wrap",
];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [true, { allow: { features: HARMLESS, partialImplementation: true } }],
    // The plugin knows nothing of nesting, of light-dark() or of relative colours.
    "max-nesting-depth": 0,
    "function-disallowed-list": ["light-dark"],
    "property-disallowed-list": [/^(?!--)(.+-)?(left|right)(-|$)/],
    "declaration-property-value-disallowed-list": {
      "/./": [/\(from /],
      "/^(text-align|float|clear)$/": ["left", "right"],
      "/^(margin|padding|inset|border-width)$/": [LOPSIDED],
    },
  },
};
