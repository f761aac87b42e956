# /// script
# requires-python = ">=3.11"
# dependencies = [
#     "numpy", "tokenizers<1", "torch", "transformers<5", "wordfreq", "wordllama>=0.4,<0.5",
# ]
# ///
"""Build the matcher's word vectors: uv run tools/build_word_vectors.py

Two models each embed the commonest English words once, here, so that the matcher needs neither.
The paraphrase model knows synonyms from siblings; WordLlama knows which words go together.
"""

from pathlib import Path

import numpy as np
import torch
import wordllama
from transformers import AutoModel, AutoTokenizer
from wordfreq import top_n_list

TARGET = Path(__file__).parents[1] / "matching/english/data/vectors.npz"
PARAPHRASE_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
WORDS = 32_000
DIMENSIONS = 160
BATCH = 256


def paraphrase_vectors(words: list[str]) -> np.ndarray:
    tokenizer = AutoTokenizer.from_pretrained(PARAPHRASE_MODEL)
    model = AutoModel.from_pretrained(PARAPHRASE_MODEL).eval()
    batches = []
    for start in range(0, len(words), BATCH):
        tokens = tokenizer(words[start : start + BATCH], padding=True, return_tensors="pt")
        with torch.no_grad():
            states = model(**tokens).last_hidden_state
        batches.append((states * tokens["attention_mask"][..., None]).sum(1).numpy())
    return np.vstack(batches)


def wordllama_vectors(words: list[str]) -> np.ndarray:
    folder = Path(wordllama.__file__).parent
    return wordllama.WordLlama.load(cache_dir=folder, disable_download=True).embed(words)


def unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def centred(vectors: np.ndarray) -> np.ndarray:
    """Without what all words share, so that unrelated words come out near zero."""
    return unit(unit(vectors) - unit(vectors).mean(0))


def compressed(vectors: np.ndarray) -> np.ndarray:
    """The principal components, a byte each."""
    _, axes = np.linalg.eigh(vectors.T @ vectors)
    return np.round(127 * unit(vectors @ axes[:, -DIMENSIONS:])).astype(np.int8)


def main() -> None:
    common = [word for word in top_n_list("en", 2 * WORDS) if word.isascii() and word.isalpha()]
    words = sorted(common[:WORDS], key=lambda word: (len(word), word))  # batches pad less
    both = np.hstack([centred(paraphrase_vectors(words)), centred(wordllama_vectors(words))])
    np.savez_compressed(TARGET, words=" ".join(words).encode(), vectors=compressed(both))
    print(f"{len(words)} words, {TARGET.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
