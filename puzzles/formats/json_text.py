"""JSON for whatever may hold a cost."""

import json
from decimal import Decimal


def json_text(value: object, ascii_only: bool = True, gap: str = " ") -> str:
    """JSON in which a decimal keeps every digit, as it would not if it went through a float."""
    try:
        return json.dumps(value, ensure_ascii=ascii_only, separators=(f",{gap}", f":{gap}"))
    except TypeError:  # there is a decimal in it
        if isinstance(value, Decimal):
            return str(value)
        if isinstance(value, dict):
            pairs = (f'"{key}":{gap}{json_text(v, ascii_only, gap)}' for key, v in value.items())
            return "{" + f",{gap}".join(pairs) + "}"
        if isinstance(value, list | tuple):
            return "[" + f",{gap}".join(json_text(item, ascii_only, gap) for item in value) + "]"
        raise
