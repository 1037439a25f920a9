def test_the_store_is_used_off_the_windows_thread(window, settle):
    found = []
    window.with_store(lambda store: store.unfinished(), found.append)
    settle()
    assert found == [()]
