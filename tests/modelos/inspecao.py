"""Um site em 127.0.0.1 como o vê quem está atrás de um proxy que inspeciona o TLS."""

import ssl
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

PEM = serialization.Encoding.PEM


def rede_que_inspeciona(pasta):
    """O contexto TLS do site e o arquivo da autoridade da rede, que ninguém mais conhece."""
    da_rede, do_site = (ec.generate_private_key(ec.SECP256R1()) for _ in range(2))
    assinar = x509.KeyUsage(*[False] * 5, True, True, False, False)
    autoridade = _emitir("rede", da_rede, da_rede, x509.BasicConstraints(True, None), assinar)
    loopback = x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))])
    servidor = x509.ExtendedKeyUsage([x509.ExtendedKeyUsageOID.SERVER_AUTH])
    chave = do_site.private_bytes(
        PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    (pasta / "site.pem").write_bytes(_emitir("site", do_site, da_rede, loopback, servidor) + chave)
    (pasta / "rede.pem").write_bytes(autoridade)
    contexto = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    contexto.load_cert_chain(pasta / "site.pem")
    return contexto, pasta / "rede.pem"


def _emitir(nome, chave, da_rede, *extensoes):
    agora, dia, publica = datetime.now(UTC), timedelta(days=1), chave.public_key()
    emissor, titular = (x509.Name.from_rfc4514_string(f"CN={n}") for n in ("rede", nome))
    pedido = x509.CertificateBuilder(
        emissor, titular, publica, x509.random_serial_number(), agora - dia, agora + dia
    )
    for extensao in (
        *extensoes,
        x509.SubjectKeyIdentifier.from_public_key(publica),
        x509.AuthorityKeyIdentifier.from_issuer_public_key(da_rede.public_key()),
    ):
        pedido = pedido.add_extension(extensao, isinstance(extensao, x509.BasicConstraints))
    return pedido.sign(da_rede, hashes.SHA256()).public_bytes(PEM)
