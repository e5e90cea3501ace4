format: 1
description: Australia.
extends: en
aliases: [en-AU]
