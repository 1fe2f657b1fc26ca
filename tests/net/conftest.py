import pytest

from tests.support.friends import Friends


@pytest.fixture
def friends(tmp_path):
    friends = Friends(tmp_path / "friends")
    yield friends
    friends.close()
