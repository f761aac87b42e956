from matching import judge


def verdict(one, other, prompt="", **options):
    """What the matcher makes of two answers: "ditto: why", "suggested: why" or "apart"."""
    judgement = judge(prompt, [one, other], **options)
    if judgement.dittos:
        return f"ditto: {judgement.dittos[0].reason}"
    if judgement.suggestions:
        return f"suggested: {judgement.suggestions[0].reason}"
    return "apart"


def groups(*answers, prompt="", **options):
    judgement = judge(prompt, answers, **options)
    return [[answers[index] for index in group] for group in judgement.groups]


def pairs(text):
    """Pairs written as "a / b", parted by semicolons or new lines."""
    written = (pair.strip() for pair in text.replace("\n", ";").split(";"))
    return [tuple(pair.split(" / ")) for pair in written if pair]
