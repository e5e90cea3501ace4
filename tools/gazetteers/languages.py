"""The words and spellings in languages.yaml."""

from pathlib import Path

import yaml

LANGUAGES = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
