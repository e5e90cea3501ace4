"""The sizes past which input is refused."""

LARGEST_DOCUMENT = 20_000_000  # bytes of a file that holds one document, and characters of any text
TOO_LARGE = f"is larger than {LARGEST_DOCUMENT // 1_000_000} MB"
LARGEST_UNPACKED_DOCUMENT = 100_000_000  # bytes
LARGEST_UNPACKED_TABLE = 2_000_000_000
