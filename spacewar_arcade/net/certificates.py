"""A table's own TLS certificate, by which a guest knows it again."""

import hashlib
import hmac
import ssl
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

import truststore
from cryptography import x509
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.types import PublicKeyTypes

_NAME = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Spacewar Arcade table")])


@dataclass(frozen=True)
class Certificate:
    """The certificate that a host has shown."""

    der: bytes
    is_signed: bool = False  # An authority that this computer trusts has signed it for that name.


def _proof(token: str, key: PublicKeyTypes) -> str:
    """Returns a host name that only someone who knows the token can make for this key."""
    public = key.public_bytes(
        serialization.Encoding.DER, serialization.PublicFormat.SubjectPublicKeyInfo
    )
    digest = hmac.new(token.encode(), public, "sha256").hexdigest()
    return f"{digest[:32]}.invalid"


def new_certificate(tokens: Iterable[str] = ()) -> bytes:
    """Returns a certificate and its private key, as PEM.

    It proves that its maker knows the tokens, and gives none of them away.
    """
    key = ec.generate_private_key(ec.SECP256R1())
    names = ["table.invalid", *(_proof(token, key.public_key()) for token in tokens)]
    certificate = (
        x509.CertificateBuilder(_NAME, _NAME, key.public_key(), x509.random_serial_number())
        .not_valid_before(datetime(2020, 1, 1, tzinfo=UTC))
        .not_valid_after(datetime(9999, 12, 31, tzinfo=UTC))
        .add_extension(x509.SubjectAlternativeName(map(x509.DNSName, names)), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return secret + certificate.public_bytes(pem)


def fingerprint(der: bytes) -> str:
    return hashlib.sha256(der).hexdigest()


def fingerprint_of_pem(pem: bytes) -> str:
    """Returns the fingerprint of the first certificate in a file, which is the host's own."""
    return x509.load_pem_x509_certificate(pem).fingerprint(hashes.SHA256()).hex()


def vouches_for(der: bytes, token: str) -> bool:
    """Whether the certificate proves that its maker knows the token."""
    try:
        key = x509.load_der_x509_certificate(der).public_key()
        return _proof(token, key).encode() in der
    except (ValueError, UnsupportedAlgorithm):
        return False


def host_context(pem: bytes) -> ssl.SSLContext:
    """Returns the TLS settings of a host. Raises OSError for a damaged certificate."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    # No guest resumes, and a client with threads can lose its first message to a late ticket.
    context.num_tickets = 0
    with tempfile.TemporaryDirectory() as private:  # ssl reads a key only from a file
        path = Path(private, "table.pem")
        path.write_bytes(pem)
        context.load_cert_chain(path, password=lambda: b"")  # It must not ask at the terminal.
    return context


def guest_context() -> ssl.SSLContext:
    """Accepts any certificate. No authority signs a table's, so the guest's tickets judge it."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    return context


def checking_context() -> ssl.SSLContext:
    """Accepts only a certificate that one of the system's authorities has signed for the host."""
    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
