format: 1
description: The United States.
extends: en
aliases: [en-US]
