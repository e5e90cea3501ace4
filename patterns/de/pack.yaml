format: 1
description: German, as written in Germany, Austria and Switzerland.
extends: common
aliases: [de-DE, de-AT, de-CH]

# Every list also holds its entries in these spellings.
spellings: {ä: ae, ö: oe, ü: ue}

# What OCR shows in place of a German letter.
misreadings: {ß: [B], ü: [ii]}

# This pack has address rules of its own.
disable: [common.address.*]
