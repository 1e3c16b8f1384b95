"""Runs a module with discord.py pointed at a loopback port: launch.py PORT MODULE [ARGUMENT ...]"""

import runpy
import sys

import discord
import yarl

if __name__ == "__main__":
    _, port, module, *arguments = sys.argv
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
    sys.argv = [module, *arguments]
    runpy.run_module(module, run_name="__main__", alter_sys=True)
