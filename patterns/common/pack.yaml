format: 1
description: Rules that hold in any language. A language's pack fills in the words that they cite.
extends: none
base_only: true
