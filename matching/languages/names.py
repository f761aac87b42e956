"""Names that begin with an article."""

import re

from matching.folding import base_language, is_article, unaccented

# Known however they are typed. Other names show themselves by their capitals.
_WELL_KNOWN = re.compile(
    r"""(
        el \ (salvador|cairo|paso|greco|cid|escorial|dorado|hierro|alto)
      | la \ (paz|habana|havane|haya|haye|plata|palma|rioja|coruna|mancha|gomera|pampa|serena
              |rochelle|reunion|spezia|valeta|valette|valletta|meca|mecque|fontaine)
      | las \ (vegas|palmas) | los \ angeles | le \ (havre|mans|caire|cap|corbusier)
      | il \ cairo | l'(aquila|aia|avana|hospitalet|oreal) | a \ coruna | o \ porto
      | den \ (haag|bosch|helder) | de \ (bilt|panne|ruyter|niro)
      | die \ (arzte|prinzen|zeit) | der \ spiegel | das \ boot
    )\b""",
    re.VERBOSE,
)
_WORD = re.compile(r"[^\W_]+'?")


def is_name_with_article(text: str, language: str) -> bool:
    """El Salvador is one, and "el perro" is not. In English the rulebook skips every article."""
    code, words = base_language(language), _WORD.findall(text.replace("’", "'"))
    if code == "en" or len(words) < 2 or not is_article(words[0], language):
        return False
    if _WELL_KNOWN.match(unaccented(" ".join(words)).replace("' ", "'")):
        return True
    # A phone gives the first word its capital, and German gives every noun one.
    telling = words[1:3] if code == "de" else words[1:2]
    has_capitals = all(word[0].isupper() for word in (words[0], *telling))
    return has_capitals and not text.isupper() and (code != "de" or len(telling) == 2)
