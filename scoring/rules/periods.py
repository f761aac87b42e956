"""Years, months and ISO weeks, by their names: 2026, 2026-03 and 2026-W10."""

from datetime import date

PATTERN = r"^(year|month|week|[0-9]{4}(-(0[1-9]|1[0-2])|-W(0[1-9]|[1-4][0-9]|5[0-3]))?)$"


def periods_of(day: date) -> dict[str, str]:
    iso = day.isocalendar()
    return {
        "year": f"{day.year}",
        "month": f"{day.year}-{day.month:02}",
        "week": f"{iso.year}-W{iso.week:02}",
    }
