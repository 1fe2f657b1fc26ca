"""An ordinary arcade.View. The arcade adds the menu, the pause menu and the top ten."""

import random

import arcade

from spacewar_arcade.kit import _
from spacewar_arcade.kit.views import chosen_variant, finish, play_sound

from .rules import points_for

SKY = (11, 16, 32)
TILE = 64
COIN_SPACING = 160
PUSH = 900
JUMP = 750
SCENE_HEIGHT = 480  # The camera shows this much of the world, however large the window is.


class GameView(arcade.View):
    def __init__(self) -> None:
        super().__init__(background_color=SKY)
        self.numbers = chosen_variant()
        self.seconds_left = float(self.numbers.seconds)
        self.held_keys: set[int] = set()

        self.coins: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList()
        for number in range(1, self.numbers.coins + 1):
            coin = arcade.SpriteCircle(14, arcade.color.GOLD)
            coin.position = (number * COIN_SPACING, random.choice((60, 60, 140, 200)))
            self.coins.append(coin)
        self.walls: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList()
        last_column = (self.numbers.coins + 2) * COIN_SPACING // TILE
        for column in range(-3, last_column + 1):
            rows = 6 if column in (-3, last_column) else 1
            for row in range(rows):
                wall = arcade.SpriteSolidColor(TILE - 2, TILE - 2, color=(52, 66, 120))
                wall.position = (column * TILE, row * TILE)
                self.walls.append(wall)
        self.ball = arcade.SpriteCircle(22, (53, 214, 242))
        self.ball.position = (0, 120)

        self.physics = arcade.PymunkPhysicsEngine(gravity=(0, -self.numbers.gravity), damping=0.6)
        self.physics.add_sprite(
            self.ball, moment_of_inertia=self.physics.MOMENT_INF, max_horizontal_velocity=420
        )
        self.physics.add_sprite_list(self.walls, body_type=self.physics.STATIC)

        self.camera = arcade.Camera2D()
        self.gui_camera = arcade.Camera2D()
        self.status = arcade.Text("", 16, 16, font_size=18)
        self.on_resize(self.window.width, self.window.height)

    def on_resize(self, width: int, height: int) -> None:
        self.camera.match_window()
        self.camera.zoom = height / SCENE_HEIGHT
        self.gui_camera.match_window(position=True)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self.held_keys.add(symbol)
        if symbol in (arcade.key.SPACE, arcade.key.UP) and self.physics.is_on_ground(self.ball):
            self.physics.apply_impulse(self.ball, (0, JUMP))

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self.held_keys.discard(symbol)

    def on_update(self, delta_time: float) -> None:
        if arcade.key.LEFT in self.held_keys:
            self.physics.apply_force(self.ball, (-PUSH, 0))
        if arcade.key.RIGHT in self.held_keys:
            self.physics.apply_force(self.ball, (PUSH, 0))
        self.physics.step(delta_time)
        for coin in arcade.check_for_collision_with_list(self.ball, self.coins):
            coin.remove_from_sprite_lists()
            play_sound("assets/sounds/confirm.wav")

        self.seconds_left = max(0, self.seconds_left - delta_time)
        if not self.coins or self.seconds_left == 0:
            gathered = self.numbers.coins - len(self.coins)
            finish(points_for(gathered, self.seconds_left), won=not self.coins)

    def on_draw(self) -> None:
        self.clear()
        self.camera.position = (self.ball.center_x, SCENE_HEIGHT / 3)
        self.camera.use()
        self.walls.draw()
        self.coins.draw()
        arcade.draw_sprite(self.ball)

        self.gui_camera.use()
        seconds = round(self.seconds_left)
        status = _("Coins: {coins}   Time: {time}", coins=len(self.coins), time=seconds)
        self.status.text = str(status)
        self.status.draw()
