"""The page's own words, from the same catalogues as the rest. It fills in what stands in braces."""

from bot.text.i18n import N_

PAGE_WORDS = {
    "okey": N_("Okey"),
}
