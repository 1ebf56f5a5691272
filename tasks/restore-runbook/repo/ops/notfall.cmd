python3 restore.py --target primary --jobs 8
