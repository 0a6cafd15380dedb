"""A UDP relay on loopback that delays, reorders, loses and damages datagrams. Its memory is bounded."""
import heapq
import random
import selectors
import socket
import threading
import time

LOOPBACK = "127.0.0.1"
MAX_CLIENTS = 64
MAX_DATAGRAM_BYTES = 1200  # Larger ones are lost, as in a tunnel.
MAX_QUEUED = 4096
MAX_KEPT_BYTES = 1 << 20


class Relay:
    """Listens on `port`, and passes everything on to the host and back. Like a firewall, it takes
    answers only from the address that it wrote to. With `mischief`, that share of the datagrams is
    led by an altered copy and followed by a repeat."""

    def __init__(self, host, round_trip_ms=150, jitter_ms=30, loss=0.05, mischief=0):
        self.host, self.mischief = host, mischief
        self.round_trip_ms, self.jitter_ms, self.loss = round_trip_ms, jitter_ms, loss
        self.random = random.Random(1)
        self.selector = selectors.DefaultSelector()
        self.front = self.open_socket(None)
        self.port = self.front.getsockname()[1]
        self.backs = {}
        self.queue = []
        self.serial = 0
        self.seen = bytearray()  # The start of what crossed, either way.
        self.first_datagram = None
        self.running = True
        self.thread = threading.Thread(target=self.run, daemon=True)
        self.thread.start()

    def open_socket(self, client):
        opened = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        opened.bind((LOOPBACK, 0))
        self.selector.register(opened, selectors.EVENT_READ, client)
        return opened

    def receive(self, source, client):
        data, sender = source.recvfrom(65536)
        if len(data) > MAX_DATAGRAM_BYTES or (client and sender != self.host):
            return
        self.first_datagram = self.first_datagram or data
        if len(self.seen) < MAX_KEPT_BYTES:
            self.seen += data
        if client is None and sender not in self.backs and len(self.backs) < MAX_CLIENTS:
            self.backs[sender] = self.open_socket(sender)
        way = (self.front, client) if client else (self.backs.get(sender), self.host)
        if way[0] and len(self.queue) < MAX_QUEUED and self.random.random() >= self.loss:
            delay_ms = (self.round_trip_ms + self.random.uniform(-self.jitter_ms, self.jitter_ms)) / 2
            if self.random.random() < self.mischief:
                altered = bytearray(data)
                altered[self.random.randrange(len(data))] ^= 1 << self.random.randrange(8)
                self.post(delay_ms - 1, way, altered)
                self.post(delay_ms + self.random.uniform(0, 1000), way, data)
            self.post(delay_ms, way, data)

    def post(self, delay_ms, way, data):
        self.serial += 1
        heapq.heappush(self.queue, (time.monotonic() + delay_ms / 1000, self.serial, way, data))

    def run(self):
        while self.running:
            wait = max(self.queue[0][0] - time.monotonic(), 0) if self.queue else 0.05
            for key, _ in self.selector.select(wait):
                self.receive(key.fileobj, key.data)
            while self.queue and self.queue[0][0] <= time.monotonic():
                _, _, (through, to), data = heapq.heappop(self.queue)
                through.sendto(data, to)

    def close(self):
        self.running = False
        self.thread.join()
        for key in list(self.selector.get_map().values()):
            key.fileobj.close()
        self.selector.close()
