"""Neural baselines: trains a Bi-LSTM on GOLD and writes its spans for NOTES, for `evaluate` or `--spans`."""

import random
import time
from pathlib import Path
from typing import Annotated

import torch
import typer

from deidrules.cli import options
from deidrules.cli.corpora import read_corpus
from deidrules.cli.running import Run, tell
from deidrules.corpus.splitting import split
from deidrules.errors import DeidError
from deidrules.formats import FORMATS
from deidrules.formats.destination import Destination
from deidrules.formats.inputs import Inputs
from tools.neural.sequences import Tokenised, tokenised
from tools.neural.training import tagged, train


def main(
    gold: options.Gold,
    notes: Annotated[Path, typer.Argument(help="The notes to tag, in any format. Their own spans are ignored.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="JSON Lines.")],
    contextual: Annotated[str | None, typer.Option(help="A Hugging Face encoder, by name or folder.")] = None,
    bfloat16: Annotated[bool, typer.Option(help="Run the encoder in half precision, if the CPU has it.")] = False,
    epochs: Annotated[int, typer.Option(min=1)] = 20,
    seed: int = 0,
    threads: Annotated[int, typer.Option(min=1)] = 1,
) -> None:
    """Train a Bi-LSTM over character and word embeddings, and tag notes with it."""
    random.seed(seed)
    torch.manual_seed(seed)
    torch.set_num_threads(threads)
    destination, embedder = Destination(output, [gold, notes]), None
    learning, held_back = ([tokenised(d) for d in part] for part in split(read_corpus(gold, None, None), [9, 1], seed))
    wanted = list(Run().successes(Inputs([notes])))
    if contextual:
        from tools.neural.contextual import Embedder

        embedder = Embedder(contextual, bfloat16)

    def embedded(some: list[Tokenised]) -> list[Tokenised]:
        for note in some if embedder else ():
            assert embedder
            embedder.embed(note)
        return some

    started = time.process_time()
    tagger = train(embedded(learning), embedded(held_back), embedder.size if embedder else 0, epochs)
    trained = time.process_time()
    documents = tagged(tagger, embedded([tokenised(document) for document in wanted]))
    rate = sum(len(document.text.encode()) for document in wanted) / 1000 / (time.process_time() - trained)
    FORMATS["jsonl"].write(documents, destination)
    tell(f"in processor time, training took {trained - started:.0f} s and tagging ran at {rate:.1f} kB/s")


if __name__ == "__main__":
    try:
        typer.run(main)
    except (DeidError, OSError) as error:
        raise SystemExit(str(error)) from None
