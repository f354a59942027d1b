"""Downloads a BERT-like model and rewrites it for CTranslate2 in 8 bits, without PyTorch."""

import json
import re
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from ctranslate2.specs import common_spec, transformer_spec
from filelock import FileLock
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers

from core.encoders.models import REVISION_FILE, Model
from core.errors import SetupError
from core.messages import say
from core.text.characters import HAN_RANGE

Weights = dict[str, Any]
_HEAD = "classifier."
_WORDS = "embeddings.word_embeddings.weight"
_MPNET = {
    "attn.q": "self.query",
    "attn.k": "self.key",
    "attn.v": "self.value",
    "attn.o": "output.dense",
    "LayerNorm": "output.LayerNorm",
}
_DISTANCES, _FURTHEST = "encoder.relative_attention_bias.weight", 128
_FOREIGN_LETTER = re.compile(rf"[^\W\x00-\x7f{HAN_RANGE}]")


def install(model: Model) -> None:
    """The folder appears whole or not at all, however many processes ask at once."""
    folder = model.folder
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"), TemporaryDirectory(dir=folder.parent) as scratch:
            if model.installed:
                return
            print(say("en", "encoders.fetching", model=model.repository), file=sys.stderr)
            draft = Path(scratch) / "draft"
            draft.mkdir()
            _convert(draft, *_download(model))
            (draft / REVISION_FILE).write_text(model.revision, "utf-8")
            if folder.exists():
                folder.rename(Path(scratch) / "outdated")
            draft.rename(folder)
    except OSError as error:
        raise SetupError("encoders.not_writable", folder=folder.parent, why=error.strerror) from None


def _download(model: Model) -> list[Path]:
    files = [
        (model, "config.json"),
        (model.vocabulary_of or model, model.vocabulary),
        (model, "model.safetensors"),
    ]
    try:
        return [
            Path(hf_hub_download(source.repository, name, revision=source.revision)) for source, name in files
        ]
    except Exception as error:  # the hub passes on whatever its HTTP client raises
        raise SetupError("encoders.not_fetched", model=model.repository, folder=model.folder) from error


def _convert(target: Path, config_file: Path, vocabulary: Path, weights_file: Path) -> None:
    config = json.loads(config_file.read_bytes())
    weights: Weights = {
        re.sub(r"^(ro)?berta?\.", "", name): value for name, value in load_file(weights_file).items()
    }
    if config["model_type"] == "mpnet":
        weights = _in_berts_names(weights)
    if vocabulary.suffix == ".txt":
        _cased_word_pieces(vocabulary).save(target / "tokenizer.json")
    else:
        tokenizer = json.loads(vocabulary.read_bytes())
        if tokenizer["model"].get("type") == "Unigram":
            weights[_WORDS] = weights[_WORDS][_keep_our_scripts(tokenizer)]
        (target / "tokenizer.json").write_text(json.dumps(tokenizer, ensure_ascii=False), "utf-8")
    spec = transformer_spec.TransformerEncoderModelSpec(_encoder_spec(config, weights))
    spec.config.layer_norm_epsilon = config["layer_norm_eps"]
    spec.register_vocabulary([""] * len(weights[_WORDS]))  # inputs arrive as ids
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
    np.savez(target / "head.npz", **{name: weights[name] for name in weights if name.startswith(_HEAD)})
    shutil.copyfile(config_file, target / "source.json")


def _in_berts_names(weights: Weights) -> Weights:
    """MPNet is BERT with other names, no token types, and a bias for the distance between tokens."""
    renamed = {"embeddings.token_type_embeddings.weight": np.zeros_like(weights[_WORDS][:1])}
    for name, value in weights.items():
        part = re.search(r"(?<=attention\.)(attn\.[qkvo]|LayerNorm)", name)
        renamed[name.replace(part[0], _MPNET[part[0]]) if part else name] = value
    return renamed


def _keep_our_scripts(tokenizer: dict[str, Any]) -> list[int]:
    """Drop the pieces that no English or Chinese text is cut into, and give the ids of those kept.

    They are most of a multilingual vocabulary, and cost 300 MB of memory. Single letters all stay.
    """
    pieces = tokenizer["model"]["vocab"]
    kept = [i for i, (piece, _) in enumerate(pieces) if len(piece) == 1 or not _FOREIGN_LETTER.search(piece)]
    tokenizer["model"]["vocab"] = [pieces[i] for i in kept]
    for special in tokenizer["added_tokens"]:
        special["id"] = kept.index(special["id"])
    return kept


def _cased_word_pieces(vocabulary: Path) -> Tokenizer:
    tokenizer = Tokenizer(models.WordPiece(vocabulary))
    tokenizer.normalizer = normalizers.BertNormalizer(lowercase=False)
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    return tokenizer


def _encoder_spec(config: dict[str, Any], weights: Weights) -> Any:
    def fill(spec: Any, *names: str) -> None:
        weight, bias = (
            np.concatenate([weights[f"{n}.{part}"] for n in names]) for part in ("weight", "bias")
        )
        if isinstance(spec, common_spec.LayerNormSpec):
            spec.gamma, spec.beta = weight, bias
        else:
            spec.weight, spec.bias = weight, bias

    encoder = transformer_spec.TransformerEncoderSpec(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        pre_norm=False,
        activation=common_spec.Activation.GELU,
        layernorm_embedding=True,
        num_source_embeddings=2,
        embeddings_merge=common_spec.EmbeddingsMerge.ADD,
        relative_attention_bias=_DISTANCES in weights,
    )
    encoder.scale_embeddings = False
    encoder.embeddings[0].weight = weights[_WORDS]
    encoder.embeddings[1].weight = weights["embeddings.token_type_embeddings.weight"]
    # RoBERTa numbers its positions from just after the padding id.
    first = 0 if config["model_type"] == "bert" else config["pad_token_id"] + 1
    # The spec leaves out positions where it has a bias for distances, but the runtime reads both.
    vars(encoder).setdefault("position_encodings", transformer_spec.PositionEncoderSpec())
    encoder.position_encodings.encodings = weights["embeddings.position_embeddings.weight"][first:]
    fill(encoder.layernorm_embedding, "embeddings.LayerNorm")
    for number, layer in enumerate(encoder.layer):
        at = f"encoder.layer.{number}"
        attention = layer.self_attention
        if _DISTANCES in weights:
            attention.relative_attention_bias = weights[_DISTANCES]
            attention.relative_attention_max_distance = np.int32(_FURTHEST)
        fill(attention.linear[0], *(f"{at}.attention.self.{part}" for part in ("query", "key", "value")))
        fill(attention.linear[1], f"{at}.attention.output.dense")
        fill(attention.layer_norm, f"{at}.attention.output.LayerNorm")
        fill(layer.ffn.linear_0, f"{at}.intermediate.dense")
        fill(layer.ffn.linear_1, f"{at}.output.dense")
        fill(layer.ffn.layer_norm, f"{at}.output.LayerNorm")
    return encoder
