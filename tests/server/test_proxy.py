"""Behind a real nginx, with TLS and a sub-path, configured as docs/hosting.md says."""

import re
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest

from tests.support.postgres import free_port
from tests.support.server import Server, Socket, eventually

DOCUMENTED = re.search(
    r"```nginx\n(.*?)```", (Path(__file__).parents[2] / "docs/hosting.md").read_text(), re.S
)[1]
CONFIGURATION = """
daemon off; master_process off; pid nginx.pid; error_log stderr; events {{}}
http {{
    access_log off;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
    server {{
        listen 127.0.0.1:{port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;
        {locations}
    }}
}}"""


@contextmanager
def nginx(folder, port, locations):
    """Yields a TLS context that trusts it."""
    folder.mkdir()
    key = "-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key.pem"
    certificate = f"openssl req -x509 {key} -out cert.pem -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(certificate.split(), cwd=folder, check=True, capture_output=True)
    (folder / "nginx.conf").write_text(CONFIGURATION.format(port=port, locations=locations))
    program = shutil.which("nginx") or "/usr/sbin/nginx"

    def listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            eventually(listening)
            yield ssl.create_default_context(cafile=folder / "cert.pem")
        finally:
            process.terminate()


@pytest.mark.parametrize("strips", ["", "/"], ids=["sub-path kept", "sub-path stripped"])
def test_a_game_is_played_through_tls_under_a_sub_path(tmp_path, strips):
    port = free_port()
    public = f"https://127.0.0.1:{port}/games/"
    with Server(tmp_path, "--metrics", env={"TRUHLA_PUBLIC_URL": public}) as server:
        locations = DOCUMENTED.replace(":8765;", f":{server.port}{strips};")
        with (
            nginx(tmp_path / "nginx", port, locations) as tls,
            httpx.Client(base_url=public, verify=tls, trust_env=False) as server.http,
        ):
            table = server.table("draughts")
            page = server.http.get(f"t/{table.id}")
            assert '<base href="/games/"' in page.text
            assert f"wss://127.0.0.1:{port}" in page.headers["content-security-policy"]
            linked = re.findall(r'(?:src|href)="(static/[^"]+)"', page.text)
            assert {server.http.get(path).status_code for path in linked} == {200}
            assert server.http.get("api/addresses").json() == {"addresses": [public], "loopback": False}
            assert server.http.get("metrics").status_code == 403
            url = f"wss{public[5:]}api/tables/{table.id}/ws"
            with Socket(url, {"ssl": tls}, token=table.tokens[0]) as white:
                assert white.act("32-28")["actors"] == [1]
