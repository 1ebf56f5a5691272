SELECT 'it''s', ''
