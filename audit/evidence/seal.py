"""The signed manifest of an evidence pack. Checking one needs no installation and no secret.

A pack is a ZIP file. `manifest.json` holds the SHA-256 of each other file, and `manifest.sig` holds the
manifest's Ed25519 signature.
"""

import hashlib
import zlib
from datetime import date, datetime
from io import BufferedIOBase
from pathlib import Path
from typing import cast
from zipfile import BadZipFile, ZipFile

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from pydantic import BaseModel

from core.errors import UserError
from core.keys import Keys

MANIFEST, SIGNATURE = "manifest.json", "manifest.sig"
LARGEST_MANIFEST = 64_000
LARGEST_CONTENT = 50 * 10**9


class Manifest(BaseModel, frozen=True):
    company: str
    first: date
    last: date
    timezone: str
    taken_by: str
    taken_at: datetime
    entries: int
    withheld: int
    """Entries with some content that the taker may not read, and which is left out."""
    erased: int
    files: dict[str, str]
    public_key: str


def signing_key(keys: Keys) -> Ed25519PrivateKey:
    return Ed25519PrivateKey.from_private_bytes(keys.derive("evidence pack"))


def public_key(keys: Keys) -> str:
    return signing_key(keys).public_key().public_bytes_raw().hex()


def check_pack(path: Path, expected_key: str) -> Manifest:
    """Anyone can sign with a key of their own, so only `expected_key` shows where a pack came from."""
    try:
        with ZipFile(path) as pack:
            manifest = _signed_manifest(pack)
            if manifest.public_key != expected_key.strip().lower():
                raise UserError("records.pack_other_key", file=path, signer=manifest.public_key)
            _check_files(pack, manifest, path)
    except InvalidSignature:
        raise UserError("records.pack_altered", file=path, name=MANIFEST) from None
    except (BadZipFile, KeyError, ValueError, OSError, EOFError, RuntimeError, zlib.error):
        raise UserError("records.not_a_pack", file=path) from None
    return manifest


def _signed_manifest(pack: ZipFile) -> Manifest:
    with pack.open(MANIFEST) as manifest_file, pack.open(SIGNATURE) as signature_file:
        text, signature = manifest_file.read(LARGEST_MANIFEST), signature_file.read(LARGEST_MANIFEST)
    manifest = Manifest.model_validate_json(text)
    Ed25519PublicKey.from_public_bytes(bytes.fromhex(manifest.public_key)).verify(signature, text)
    return manifest


def _check_files(pack: ZipFile, manifest: Manifest, path: Path) -> None:
    if sum(member.file_size for member in pack.infolist()) > LARGEST_CONTENT:
        raise BadZipFile
    expected = {MANIFEST, SIGNATURE, *manifest.files}
    for name in pack.namelist():
        if name not in expected:  # added, or there twice
            raise UserError("records.pack_altered", file=path, name=name)
        expected.remove(name)
    for name, digest in manifest.files.items():
        if name in expected or digest_of(pack, name) != digest:
            raise UserError("records.pack_altered", file=path, name=name)


def digest_of(pack: ZipFile, name: str) -> str:
    with pack.open(name) as file:
        return hashlib.file_digest(cast(BufferedIOBase, file), "sha256").hexdigest()
